openapi: 3.0.3
info:
  title: Fernhill Homewares
  version: 1.1.0
  description: Shop with us as a customer. Amounts are whole pence, the minor unit of GBP, and include VAT.
externalDocs: {url: "{origin}/developers"}
security: []
components:
  parameters:
    ID: {name: id, in: path, required: true, schema: {type: string}}
    Key:
      name: Idempotency-Key
      in: header
      description: Any unique text. Send the same again within 24 hours to retry safely.
      schema: {type: string}
  responses:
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
              code:
                type: string
                description: Why, such as invalid, not_found, wrong_state, out_of_stock, payment_failed or idempotency_conflict.
              detail: {type: string, description: What to do next.}
