openapi: 3.0.3
info:
  title: Brightwater Bike Repair
  version: 1.0.0
  description: Book a bike repair as a customer. Amounts are in pence and include VAT.
paths:
  /services:
    get:
      operationId: listServices
      summary: List our repairs and services with their prices
      responses:
        "200":
          description: The services.
          content:
            application/json:
              schema:
                type: object
                properties:
                  services: {type: array, items: {$ref: "#/components/schemas/Service"}}
  /slots:
    get:
      operationId: findSlots
      summary: Find the free slots on a date, or in the coming week
      parameters:
        - {name: date, in: query, schema: {type: string, format: date}}
      responses:
        "200":
          description: The starts of the free slots.
          content:
            application/json:
              schema:
                type: object
                properties:
                  slots: {type: array, items: {type: string, format: date-time}}
        default: {$ref: "#/components/responses/Problem"}
  /quotes:
    post:
      operationId: requestQuote
      summary: Request a quote for a service on one or more bikes
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service_id, bikes]
              properties:
                service_id: {type: string}
                bikes: {type: integer, minimum: 1, maximum: 20}
      responses:
        "200":
          description: The quote.
          content:
            application/json:
              schema:
                type: object
                properties:
                  reference: {type: string}
                  discount_pence: {type: integer}
                  total_pence: {type: integer}
                  valid_until: {type: string, format: date}
        default: {$ref: "#/components/responses/Problem"}
  /bookings:
    post:
      operationId: createBooking
      summary: Book a service in a free slot
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service_id, start, name, email]
              properties:
                service_id: {type: string}
                start: {type: string, format: date-time}
                name: {type: string}
                email: {type: string, format: email}
      responses:
        "201": {$ref: "#/components/responses/Booking"}
        default: {$ref: "#/components/responses/Problem"}
  /bookings/{id}:
    get:
      operationId: getBooking
      summary: Get the status of a booking
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        default: {$ref: "#/components/responses/Problem"}
  /bookings/{id}/payments:
    post:
      operationId: createPayment
      summary: Pay the £20 deposit for a booking
      description: It is not refundable within 24 hours of the slot.
      parameters:
        - {$ref: "#/components/parameters/ID"}
        - {$ref: "#/components/parameters/Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [payment_token]
              properties:
                payment_token: {type: string}
      responses:
        "200": {$ref: "#/components/responses/Booking"}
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
    Booking:
      description: The booking.
      content:
        application/json:
          schema:
            type: object
            required: [id, status, start]
            properties:
              id: {type: string}
              status: {type: string, enum: [awaiting_deposit, confirmed]}
              service: {$ref: "#/components/schemas/Service"}
              start: {type: string, format: date-time}
              name: {type: string}
              email: {type: string}
              deposit_due_pence: {type: integer}
              deposit_paid_pence: {type: integer}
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
    Service:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
        price_pence: {type: integer}
