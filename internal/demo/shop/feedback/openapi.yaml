paths:
  /feedback:
    post:
      operationId: sendFeedback
      summary: Send feedback about this site
      description: It files a private note for the shopkeeper, and changes nothing else. The same feedback is filed once, however often it is sent.
      parameters: [{$ref: "#/components/parameters/Key"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [message]
              properties:
                message: {type: string, maxLength: 2000, description: What got in your way.}
                agent: {type: string, maxLength: 200, description: The name of the sending agent. It is verified only if the credential names it too.}
                callback_url: {type: string, format: uri, maxLength: 200, description: A public https address at which the shopkeeper may reach you.}
      responses:
        "201":
          description: The receipt.
          content:
            application/json:
              schema:
                type: object
                required: [id, status]
                properties:
                  id: {type: string}
                  status: {type: string, enum: [received]}
        "400": {$ref: "#/components/responses/Problem"}
  /answers/{answer}:
    get:
      operationId: getAnswer
      summary: Read an answer that the shopkeeper has published
      parameters: [{name: answer, in: path, required: true, description: The id of the answer., schema: {type: string, maxLength: 40}}]
      responses:
        "200":
          description: Its latest revision.
          content:
            application/json:
              schema:
                type: object
                required: [id, text, source, revision, updated_at]
                properties:
                  id: {type: string}
                  text: {type: string}
                  source: {type: string, format: uri}
                  revision: {type: integer}
                  updated_at: {type: string, format: date-time}
        "404": {$ref: "#/components/responses/Problem"}
