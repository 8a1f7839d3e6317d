# Uses the Action on the example businesses. In your own repository, start your
# site instead, and write "uses: doorknock/doorknock@main".
name: Example

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: stable

      - name: Start the example businesses
        run: |
          CGO_ENABLED=0 go build -trimpath -o "$RUNNER_TEMP/demo" ./cmd/doorknock
          "$RUNNER_TEMP/demo" demo --serve --port 8400 >"$RUNNER_TEMP/demo.log" 2>&1 &
          curl --fail --silent --retry 20 --retry-delay 1 --retry-connrefused --output /dev/null http://127.0.0.1:8402/

      - name: The shop passes the gate
        id: shop
        uses: ./
        with:
          target: http://127.0.0.1:8400/
          fail-under: 60

      - name: Keep the shop's reports
        if: ${{ !cancelled() && steps.shop.outputs.json }}
        uses: actions/upload-artifact@v7
        with:
          name: doorknock
          path: |
            ${{ steps.shop.outputs.json }}
            ${{ steps.shop.outputs.sarif }}

      - name: The cafe does not
        id: cafe
        continue-on-error: true
        uses: ./
        with:
          target: http://127.0.0.1:8402/
          fail-under: 60

      - name: Check that the gate stopped the cafe
        env:
          OUTCOME: ${{ steps.cafe.outcome }}
          EXIT_CODE: ${{ steps.cafe.outputs.exit-code }}
        run: test "$OUTCOME $EXIT_CODE" = "failure 1"
