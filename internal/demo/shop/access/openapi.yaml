paths:
  /consents:
    post:
      operationId: giveConsent
      summary: Let the courier see one detail for 30 days
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [detail], properties: {detail: {$ref: "#/components/schemas/Detail"}}}
      responses:
        "201": {$ref: "#/components/responses/Consent"}
        "400": {$ref: "#/components/responses/Problem"}
  /consents/{id}/withdraw:
    post:
      operationId: withdrawConsent
      summary: Withdraw a consent
      parameters: [{$ref: "#/components/parameters/ID"}]
      responses:
        "200": {$ref: "#/components/responses/Consent"}
        "404": {$ref: "#/components/responses/Problem"}
  /consents/{id}/details/{detail}:
    get:
      operationId: getSharedDetail
      summary: Read the detail that a consent covers
      parameters:
        - {$ref: "#/components/parameters/ID"}
        - {name: detail, in: path, required: true, schema: {$ref: "#/components/schemas/Detail"}}
      responses:
        "200":
          description: The detail.
          content: {application/json: {schema: {type: object, required: [value], properties: {value: {type: string}}}}}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
  /domains:
    post:
      operationId: addDomain
      summary: Name a trade customer's domain
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [domain], properties: {domain: {type: string, maxLength: 253, description: Such as cafe.example.}}}
      responses:
        "201": {$ref: "#/components/responses/Domain"}
        "400": {$ref: "#/components/responses/Problem"}
  /domains/{id}/verify:
    post:
      operationId: verifyDomain
      summary: Prove a domain
      parameters: [{$ref: "#/components/parameters/ID"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [code], properties: {code: {type: string, maxLength: 40, description: What the domain's administrator was sent.}}}
      responses:
        "200": {$ref: "#/components/responses/Domain"}
        "400": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    customerToken: {type: http, scheme: bearer, description: "A customer's token. See {origin}/developers#authentication."}
  schemas:
    Detail: {type: string, enum: [phone, safe_place], description: What the courier may see.}
  responses:
    Consent:
      description: The consent.
      content:
        application/json:
          schema:
            type: object
            required: [id, detail, expires_at, withdrawn]
            properties:
              id: {type: string}
              detail: {$ref: "#/components/schemas/Detail"}
              expires_at: {type: string, format: date-time}
              withdrawn: {type: boolean}
    Domain:
      description: The domain.
      content:
        application/json:
          schema:
            type: object
            required: [id, domain, verified, expires_at]
            properties:
              id: {type: string}
              domain: {type: string}
              verified: {type: boolean}
              expires_at: {type: string, format: date-time, description: When the code stops working.}
