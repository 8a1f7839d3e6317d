paths:
  /search:
    get:
      operationId: searchProducts
      summary: Search our products, with filters, a page at a time
      description: Results are in the order of the catalogue. No match is an empty list.
      parameters:
        - {name: query, in: query, schema: {$ref: "#/components/schemas/Query"}}
        - {name: max_price_pence, in: query, description: The highest price in minor units of GBP., schema: {type: integer, minimum: 0, maximum: 2147483647}}
        - {name: in_stock, in: query, description: Only what is in stock., schema: {type: boolean}}
        - {name: dishwasher_safe, in: query, description: Only what is known to be safe in a dishwasher., schema: {type: boolean}}
        - {name: limit, in: query, description: The size of a page., schema: {type: integer, minimum: 1, maximum: 20}}
        - {name: cursor, in: query, description: The next_cursor of the page before., schema: {type: string, maxLength: 10}}
      responses:
        "200":
          description: One page of the products that match.
          content:
            application/json:
              schema:
                type: object
                required: [results, total]
                properties:
                  total: {type: integer, description: How many match on all pages.}
                  next_cursor: {type: string, description: Absent on the last page.}
                  results:
                    type: array
                    maxItems: 20
                    items:
                      type: object
                      required: [id, title, skus]
                      properties:
                        id: {type: string, description: It never changes.}
                        title: {type: string}
                        skus: {type: array, items: {type: string}, description: The variants that match.}
                        dishwasher_safe: {type: boolean, nullable: true, description: Null where the maker has not said.}
        "400": {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Problem"}
