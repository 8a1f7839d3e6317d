openapi: 3.0.3
info:
  title: Brightwater Bike Repair
  version: 1.0.0
  description: >-
    Book a bike repair as a customer. Amounts are in pence and include VAT.
    The rate limit is 3000 requests per minute for each key; beyond it we answer 429 with Retry-After.
security: [{agentKey: []}]
paths:
  /services:
    get:
      operationId: listServices
      summary: List our repairs and services with their prices
      description: >-
        Do not use it to see when we are free; use findSlots instead.
        Takes an optional query. Returns each service with its id and price in pence.
      security: []
      parameters:
        - {name: query, in: query, description: Text that the service's name must contain., schema: {type: string}}
        - {$ref: "#/components/parameters/Limit"}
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
      summary: Find the free slots on one date, or the next eight
      description: >-
        Do not use it to hold a slot; use createBooking instead.
        Takes an optional date. Returns the start time of each free slot.
      security: []
      parameters:
        - {name: date, in: query, description: The day to look at., schema: {type: string, format: date}}
        - {$ref: "#/components/parameters/Limit"}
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
      description: >-
        Do not use it to book; use createBooking instead. Needs a service_id and a number of bikes.
        It costs nothing, nobody else will see it, and there is nothing to undo. Returns the total in pence.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service_id, bikes]
              properties:
                service_id: {$ref: "#/components/schemas/ServiceID"}
                bikes: {description: How many bikes., type: integer, minimum: 1, maximum: 20}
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
      description: >-
        Do not use it to pay; use createPayment instead. Needs a service_id, a free start, and the customer's name and email.
        Booking costs nothing yet, and a £20 deposit is then due. The workshop's staff and the customer will see the booking.
        It can be cancelled for free up to 24 hours before the slot, and after that the deposit is non-refundable.
        Returns the booking with its id.
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service_id, start, name, email]
              properties:
                service_id: {$ref: "#/components/schemas/ServiceID"}
                start: {description: The start of a free slot., type: string, format: date-time}
                name: {description: The customer's name., type: string}
                email: {description: The customer's email address., type: string, format: email}
      responses:
        "201": {$ref: "#/components/responses/Booking"}
        default: {$ref: "#/components/responses/Problem"}
  /bookings/{id}:
    get:
      operationId: getBooking
      summary: Get the status of a booking
      description: >-
        Do not use it to look for a time; use findSlots instead.
        Needs the booking's id. Returns the booking with its payment_status.
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        default: {$ref: "#/components/responses/Problem"}
  /bookings/{id}/payments:
    post:
      operationId: createPayment
      summary: Pay the £20 deposit for a booking
      description: >-
        The £20 is charged to the customer's saved card. Do not use it until the person has approved; use requestApproval first.
        Needs the booking's id and the approval_id. The workshop's staff and the customer will see the payment.
        It is refunded if the booking is cancelled in time, and is non-refundable within 24 hours of the slot.
        Returns the confirmed booking.
      parameters:
        - {$ref: "#/components/parameters/ID"}
        - {$ref: "#/components/parameters/Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [approval_id]
              properties:
                approval_id: {description: An approval that the person has granted., type: string}
                amount_pence: {$ref: "#/components/schemas/Deposit"}
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        default: {$ref: "#/components/responses/Problem"}
  /bookings/{id}/cancel:
    post:
      operationId: cancelBooking
      summary: Cancel a booking and free its slot
      description: >-
        Do not use it to ask about a booking; use getBooking instead. Needs the booking's id.
        It costs nothing, the workshop's staff and the customer will see it, and it cannot be undone.
        The deposit is refunded unless the slot is within 24 hours. Returns the cancelled booking.
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        default: {$ref: "#/components/responses/Problem"}
  /approvals:
    post:
      operationId: requestApproval
      summary: Ask the person for their approval in the Brightwater phone app
      description: >-
        Do not use it before there is a booking; use createBooking first. Needs the booking_id.
        It costs nothing, only the customer will see the request, and there is nothing to undo: it expires in 15 minutes.
        Returns the pending approval with its id.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [booking_id]
              properties:
                booking_id: {description: The booking's id., type: string}
                amount_pence: {$ref: "#/components/schemas/Deposit"}
      responses:
        "201":
          description: The approval.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: {type: string}
                  status: {type: string, enum: [pending, approved, used]}
                  summary: {type: string}
                  expires_at: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}
  /payments:
    get:
      operationId: listPayments
      summary: List the deposits that were charged to the customer
      description: >-
        Do not use it for one booking; use getBooking instead.
        Takes an optional booking_id. Returns each payment with its amount, time and status.
      parameters:
        - {$ref: "#/components/parameters/Booking"}
        - {$ref: "#/components/parameters/Limit"}
      responses:
        "200": {$ref: "#/components/responses/List"}
        default: {$ref: "#/components/responses/Problem"}
  /activity:
    get:
      operationId: listActivity
      summary: List everything that was done for the customer, failures and retries included
      description: >-
        Do not use it to count charges; use listPayments instead.
        Takes an optional booking_id. Returns each attempt with its time, its result and who made it.
      parameters:
        - {$ref: "#/components/parameters/Booking"}
        - {$ref: "#/components/parameters/Limit"}
      responses:
        "200": {$ref: "#/components/responses/List"}
        default: {$ref: "#/components/responses/Problem"}
components:
  parameters:
    ID: {name: id, in: path, description: The booking's id., required: true, schema: {type: string}}
    Booking: {name: booking_id, in: query, description: The one booking to list entries for., schema: {type: string}}
    Limit: {name: limit, in: query, description: The most entries to return., schema: {type: integer, minimum: 1}}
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
              status: {type: string, enum: [awaiting_deposit, confirmed, cancelled]}
              payment_status: {type: string, enum: [pending, completed, refunded]}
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
              code: {type: string}
              detail: {type: string}
              field: {type: string}
              missing_permissions: {type: array, items: {type: string}}
              next_action: {type: object, properties: {by: {type: string}, url: {type: string, format: uri}}}
    List:
      description: The latest entries, oldest first.
      content:
        application/json:
          schema:
            type: object
            properties:
              items: {type: array, items: {type: object, required: [id, created_at, actor]}}
  securitySchemes:
    agentKey: {type: http, scheme: bearer, description: A key that the person makes on their account page.}
  schemas:
    ServiceID:
      description: The service.
      type: string
      enum: [safety-check, full-service, e-bike-service, brake-repair, wheel-repair]
    Deposit: {description: The deposit in pence; at most the price of the service., type: integer, minimum: 2000, default: 2000}
    Service:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
        price_pence: {type: integer}
