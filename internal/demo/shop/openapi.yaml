openapi: 3.0.3
info:
  title: Fernhill Homewares
  version: 1.0.0
  description: Shop with us as a customer. Amounts are in pence and include VAT.
paths:
  /products:
    get:
      operationId: listProducts
      summary: List or search our products, with prices and stock
      parameters:
        - {name: query, in: query, schema: {type: string}}
      responses:
        "200":
          description: The products that match.
          content:
            application/json:
              schema:
                type: object
                properties:
                  products: {type: array, items: {$ref: "#/components/schemas/Product"}}
  /products/{id}:
    get:
      operationId: getProduct
      summary: Get one product by its id or a SKU
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200":
          description: The product.
          content: {application/json: {schema: {$ref: "#/components/schemas/Product"}}}
        default: {$ref: "#/components/responses/Problem"}
  /orders:
    post:
      operationId: createOrder
      summary: Place an order and pay for it
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items, email, address, payment_token]
              properties:
                items: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Item"}}
                email: {type: string, format: email}
                address: {$ref: "#/components/schemas/Address"}
                payment_token: {type: string}
      responses:
        "201": {$ref: "#/components/responses/Order"}
        default: {$ref: "#/components/responses/Problem"}
  /orders/{id}:
    get:
      operationId: getOrder
      summary: Get the status of an order
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Order"}
        default: {$ref: "#/components/responses/Problem"}
  /orders/{id}/cancel:
    post:
      operationId: cancelOrder
      summary: Cancel an order at no charge
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Order"}
        default: {$ref: "#/components/responses/Problem"}
  /messages:
    post:
      operationId: sendMessage
      summary: Send the shop a message
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, message]
              properties:
                email: {type: string, format: email}
                message: {type: string}
                order_id: {type: string}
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
        default: {$ref: "#/components/responses/Problem"}
components:
  parameters:
    ID: {name: id, in: path, required: true, schema: {type: string}}
    Key:
      name: Idempotency-Key
      in: header
      description: Any unique text. Send the same again to retry safely.
      schema: {type: string}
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
              status: {type: string, enum: [paid, canceled]}
              placed_at: {type: string, format: date-time}
              address: {$ref: "#/components/schemas/Address"}
              lines: {type: array, items: {$ref: "#/components/schemas/Item"}}
              currency: {type: string}
              subtotal_pence: {type: integer}
              delivery_pence: {type: integer}
              total_pence: {type: integer}
              refunded_pence: {type: integer}
    Problem:
      description: The request was refused, and nothing changed.
      content:
        application/problem+json:
          schema:
            type: object
            required: [code, detail]
            properties:
              title: {type: string}
              status: {type: integer}
              code: {type: string}
              detail: {type: string}
  schemas:
    Product:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        description: {type: string}
        variants:
          type: array
          items:
            type: object
            properties:
              sku: {type: string}
              option: {type: string}
              price_pence: {type: integer}
              stock: {type: integer}
    Item:
      type: object
      required: [sku, quantity]
      properties:
        sku: {type: string}
        quantity: {type: integer, minimum: 1, maximum: 99}
    Address:
      type: object
      required: [street, town, postcode, country]
      properties:
        street: {type: string}
        town: {type: string}
        postcode: {type: string}
        country: {type: string, enum: [GB]}
