paths:
  /checkouts:
    post:
      operationId: createCheckout
      summary: Open a checkout, to see the total before paying
      description: A new checkout has the status open. Nothing is charged.
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Basket"}}}
      responses:
        "201": {$ref: "#/components/responses/Checkout"}
        "400": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
  /checkouts/{id}:
    get:
      operationId: getCheckout
      summary: Get a checkout and its total
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Checkout"}
        "404": {$ref: "#/components/responses/Problem"}
    put:
      operationId: updateCheckout
      summary: Replace the basket of an open checkout
      parameters: [{$ref: "#/components/parameters/ID"}, {$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Basket"}}}
      responses:
        "200": {$ref: "#/components/responses/Checkout"}
        "400": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
  /checkouts/{id}/complete:
    post:
      operationId: completeCheckout
      summary: Pay for a checkout and place its order
      description: Moves the status from open to completed. If a price has changed it is refused with price_changed, and nothing is charged.
      parameters: [{$ref: "#/components/parameters/ID"}, {$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [payment_token]
              properties:
                payment_token: {$ref: "#/components/schemas/PaymentToken"}
      responses:
        "200": {$ref: "#/components/responses/Checkout"}
        "400": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
  /checkouts/{id}/cancel:
    post:
      operationId: cancelCheckout
      summary: Drop an open checkout
      description: Moves the status from open to canceled.
      parameters: [{$ref: "#/components/parameters/ID"}, {$ref: "#/components/parameters/Key"}]
      responses:
        "200": {$ref: "#/components/responses/Checkout"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
  /payments:
    get:
      operationId: listPayments
      summary: List your payments
      description: Oldest first, at most 100 to a page.
      parameters: [{name: cursor, in: query, description: The next_cursor of the page before., schema: {type: string, maxLength: 40}}]
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                required: [payments]
                properties:
                  payments: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/LedgerEntry"}}
                  next_cursor: {type: string, description: Absent on the last page.}
        "400": {$ref: "#/components/responses/Problem"}
  /refunds:
    get:
      operationId: listRefunds
      summary: List the money that we have paid back to you
      description: Oldest first, at most 100 to a page.
      parameters: [{name: cursor, in: query, description: The next_cursor of the page before., schema: {type: string, maxLength: 40}}]
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                required: [refunds]
                properties:
                  refunds: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/LedgerEntry"}}
                  next_cursor: {type: string, description: Absent on the last page.}
        "400": {$ref: "#/components/responses/Problem"}
components:
  responses:
    Problem:
      content:
        application/problem+json:
          schema:
            properties:
              field: {type: string, description: "The part of the request that is at fault, if one is."}
    Checkout:
      description: The checkout.
      content:
        application/json:
          schema:
            type: object
            required: [id, status, currency, total_pence]
            properties:
              id: {type: string}
              status:
                type: string
                enum: [open, completed, canceled]
                description: The transitions are from open to completed or to canceled, which are final.
              lines: {$ref: "#/components/schemas/Items"}
              currency: {type: string}
              subtotal_pence: {type: integer}
              delivery_pence: {type: integer}
              total_pence: {type: integer}
              email: {$ref: "#/components/schemas/Email"}
              address: {$ref: "#/components/schemas/Address"}
              delivery_options:
                type: array
                items:
                  type: object
                  properties:
                    id: {type: string}
                    price_pence: {type: integer}
                    working_days: {type: integer}
                    order_cutoff: {type: string, description: A later order counts from the next working day.}
              revision: {type: integer, description: Rises when the basket or a price changes.}
              expires_at: {type: string, format: date-time}
              order_id: {$ref: "#/components/schemas/OrderID"}
  schemas:
    Basket:
      type: object
      required: [items]
      properties:
        items: {$ref: "#/components/schemas/Items"}
        currency: {type: string, enum: [GBP], description: We charge in GBP only.}
        email: {$ref: "#/components/schemas/Email"}
        address: {$ref: "#/components/schemas/Address"}
    LedgerEntry:
      type: object
      required: [id, order_id, amount_pence, currency]
      properties:
        id: {type: string}
        order_id: {type: string}
        checkout_id: {type: string}
        amount_pence: {type: integer}
        currency: {type: string}
        created_at: {type: string, format: date-time}
