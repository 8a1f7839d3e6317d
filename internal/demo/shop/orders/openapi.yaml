paths:
  /orders:
    post:
      operationId: createOrder
      summary: Place an order and pay for it
      description: A new order has the status paid.
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items, email, address, payment_token]
              properties:
                items: {$ref: "#/components/schemas/Items"}
                email: {$ref: "#/components/schemas/Email"}
                address: {$ref: "#/components/schemas/Address"}
                payment_token: {$ref: "#/components/schemas/PaymentToken"}
      responses:
        "201": {$ref: "#/components/responses/Order"}
        "400": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
  /orders/{id}:
    get:
      operationId: getOrder
      summary: Get the status of an order
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "404": {$ref: "#/components/responses/Problem"}
  /orders/{id}/cancel:
    post:
      operationId: cancelOrder
      summary: Cancel an order at no charge
      description: Moves the status from paid to canceled. Doing so twice changes nothing. A shipped order is refused with wrong_state.
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
  /messages:
    post:
      operationId: sendMessage
      summary: Send the shop a message
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Message"}}}
      responses:
        "201":
          description: The message was filed.
          content:
            application/json:
              schema:
                type: object
                properties:
                  reference: {type: string}
                  reply: {type: string}
        "400": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
components:
  responses:
    Order:
      description: The order.
      content:
        application/json:
          schema:
            type: object
            required: [id, status, total_pence]
            properties:
              id: {type: string}
              status:
                type: string
                enum: [paid, shipped, delivered, canceled]
                description: The transitions are from paid to shipped to delivered, and from paid to canceled. Delivered and canceled are final.
              placed_at: {type: string, format: date-time}
              address: {$ref: "#/components/schemas/Address"}
              lines: {$ref: "#/components/schemas/Items"}
              currency: {type: string}
              subtotal_pence: {type: integer}
              delivery_pence: {type: integer}
              total_pence: {type: integer}
              refunded_pence: {type: integer}
              tracking_number: {type: string, description: "The carrier's reference, once the order is shipped."}
              support_url: {type: string, description: Where to ask about the order.}
  schemas:
    Email: {type: string, format: email, maxLength: 254, description: Where we write to the customer.}
    OrderID: {type: string, maxLength: 40, description: The id from the order's confirmation.}
    PaymentToken: {type: string, maxLength: 255, description: "A token from the payment provider, never a card number."}
    Items:
      type: array
      description: What is ordered.
      minItems: 1
      maxItems: 50
      items:
        type: object
        required: [sku, quantity]
        properties:
          sku: {type: string, maxLength: 40, description: The SKU of a variant.}
          quantity: {type: integer, minimum: 1, maximum: 99, description: How many.}
    Address:
      type: object
      description: Where the order is delivered.
      required: [street, town, postcode, country]
      properties:
        street: {type: string, maxLength: 200, description: The house and street.}
        town: {type: string, maxLength: 200, description: The post town.}
        postcode: {type: string, maxLength: 200, description: "Such as HX2 7QP."}
        country: {type: string, enum: [GB], description: An ISO 3166 code. We deliver to GB only.}
    Message:
      type: object
      required: [email, message]
      properties:
        name: {type: string, maxLength: 100, description: Who is writing.}
        email: {$ref: "#/components/schemas/Email"}
        message: {type: string, maxLength: 2000, description: The question or complaint.}
        order_id: {$ref: "#/components/schemas/OrderID"}
