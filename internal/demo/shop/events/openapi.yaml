paths:
  /webhooks:
    post:
      operationId: createWebhook
      summary: Register a webhook address
      description: Events are signed by the Standard Webhooks scheme. A failed delivery is retried under the same event id.
      security: [{customerToken: []}]
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [url]
              properties:
                url: {type: string, format: uri, description: Where to send events. It must be a loopback address.}
      responses:
        "201": {$ref: "#/components/responses/Webhook"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
  /webhooks/{webhook}:
    delete:
      operationId: deleteWebhook
      summary: Remove a webhook address
      security: [{customerToken: []}]
      parameters:
        - {name: webhook, in: path, required: true, description: The id from its registration., schema: {type: string}}
        - {$ref: "#/components/parameters/Key"}
      responses:
        "200": {$ref: "#/components/responses/Webhook"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
  /events:
    get:
      operationId: listWebhookEvents
      summary: List your latest webhook events
      security: [{customerToken: []}]
      responses:
        "200":
          description: The events, newest first.
          content:
            application/json:
              schema:
                type: object
                required: [events]
                properties:
                  events: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/WebhookEvent"}}
        "401": {$ref: "#/components/responses/Problem"}
components:
  responses:
    Webhook:
      description: The registration.
      content:
        application/json:
          schema:
            type: object
            required: [id, url]
            properties:
              id: {type: string}
              url: {type: string, format: uri}
  schemas:
    WebhookEvent:
      type: object
      required: [id, type, timestamp, data]
      properties:
        id: {type: string, description: It is the same on every delivery.}
        type: {type: string, enum: [order.paid, order.shipped, order.delivered, order.canceled]}
        timestamp: {type: string, format: date-time}
        data:
          type: object
          required: [order_id, checkout_id, status]
          properties:
            order_id: {type: string}
            checkout_id: {type: string}
            status: {type: string}
