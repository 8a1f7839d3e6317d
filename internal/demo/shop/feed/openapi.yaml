paths:
  /products:
    get:
      operationId: listProducts
      summary: List or search our products, with prices and stock
      description: The product feed. It is refreshed at least every 5 minutes.
      parameters:
        - {name: query, in: query, schema: {$ref: "#/components/schemas/Query"}}
      responses:
        "200":
          description: The products that match.
          content:
            application/json:
              schema:
                type: object
                required: [products]
                properties:
                  products: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/Product"}}
        "400": {$ref: "#/components/responses/Problem"}
  /products/{id}:
    get:
      operationId: getProduct
      summary: Get one product by its id or a SKU
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200":
          description: The product.
          content: {application/json: {schema: {$ref: "#/components/schemas/Product"}}}
        "404": {$ref: "#/components/responses/Problem"}
components:
  schemas:
    Query: {type: string, maxLength: 200, description: Words to look for. Leave out to list everything.}
    Product:
      type: object
      required: [id, title, variants]
      properties:
        id: {type: string, description: It never changes.}
        title: {type: string}
        description: {type: string}
        url: {type: string, format: uri}
        uses: {type: string}
        limits: {type: string}
        variants: {type: array, items: {$ref: "#/components/schemas/Variant"}}
    Variant:
      type: object
      required: [id, sku, price_pence, stock, availability, attributes]
      properties:
        id: {type: string, description: It never changes.}
        sku: {type: string}
        title: {type: string}
        option: {type: string}
        price_pence: {type: integer, description: The price in minor units.}
        currency: {type: string, description: An ISO 4217 code.}
        stock: {type: integer}
        availability: {type: string, enum: [in_stock, out_of_stock]}
        attributes:
          type: object
          properties:
            material: {type: string}
            length: {$ref: "#/components/schemas/Measure"}
            width: {$ref: "#/components/schemas/Measure"}
            height: {$ref: "#/components/schemas/Measure"}
            weight: {$ref: "#/components/schemas/Measure"}
    Measure:
      type: object
      required: [value, unit]
      properties:
        value: {type: number}
        unit: {type: string, enum: [cm, g]}
