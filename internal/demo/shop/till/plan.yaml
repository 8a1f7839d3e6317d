hooks:
  mailbox:
    http: {url: /api/test/mail}
    as: owner
browsing:
  sign_in:
    password: fern-test-passphrase
    steps:
      - {fill: Email address, value: "{email}"}
      - {fill: Password, value: "{password}"}
      - {click: Sign in}
    no_confirmation: true
    recovery:
      - {click: Forgotten your password}
      - {fill: Email address, value: "{email}"}
      - {click: Send me a link}
      - {open: "{link}"}
  paths:
    - name: Buy a candle
      url: /till
      commits: true
      steps:
        - {choose: Product, value: "{product}"}
        - {fill: Street, value: "{street}"}
        - {fill: Town, value: "{city}"}
        - {fill: Postcode, value: "{postal_code}"}
        - {click: Review order}
        - {sign_in: /till/review}
        - {click: Pay}
        - {expect: Thank you for your order}
    - name: Find a product
      url: /products
      steps:
        - {fill: Search the products, value: blanket}
        - {press: Enter}
        - {expect: Results}
    - name: Get the newsletter
      url: /newsletter
      steps:
        - {fill: Your email address, value: "{email}"}
        - {choose: How often, value: Weekly}
        - {check: I agree}
        - {click: Get the newsletter}
        - {expect: You are on the list}
  empty: {url: "/products?q=zzzz", steps: [{expect: Nothing matches}]}
