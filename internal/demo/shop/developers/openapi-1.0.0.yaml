openapi: 3.0.3
info:
  title: Fernhill Homewares
  version: 1.0.0
servers: [{url: /api}]
paths:
  /products:
    get:
      operationId: listProducts
      summary: List our products, with prices and stock
      responses:
        "200":
          description: The products.
          content:
            application/json:
              schema:
                type: object
                properties:
                  products: {type: array, items: {$ref: "#/components/schemas/Product"}}
  /orders/{id}:
    get:
      operationId: getOrder
      summary: Get the status of an order
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The order.
          content:
            application/json:
              schema:
                type: object
                required: [id, status, total_pence]
                properties:
                  id: {type: string}
                  status: {type: string}
                  total_pence: {type: integer}
components:
  schemas:
    Product:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        variants:
          type: array
          items:
            type: object
            properties:
              sku: {type: string}
              option: {type: string}
              price_pence: {type: integer}
              stock: {type: integer}
