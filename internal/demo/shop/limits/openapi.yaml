paths:
  /ping:
    get:
      operationId: ping
      summary: Test your token
      description: Each agent may make 5 requests in 10 seconds.
      security: [{customerToken: []}]
      responses:
        "200":
          description: The token works.
          content:
            application/json:
              schema: {type: object, required: [agent], properties: {agent: {type: string}}}
        "401": {$ref: "#/components/responses/Problem"}
        "429":
          description: The quota is used up.
          headers:
            Retry-After: {description: The seconds to wait., schema: {type: integer}}
          content:
            application/problem+json:
              schema: {type: object, required: [code, detail], properties: {code: {type: string, enum: [rate_limited]}, detail: {type: string}}}
  /snapshots:
    post:
      operationId: startSnapshot
      summary: Start a background job that takes a snapshot
      security: [{customerToken: []}]
      parameters: [{$ref: "#/components/parameters/Key"}]
      responses:
        "202": {$ref: "#/components/responses/SnapshotJob"}
        "401": {$ref: "#/components/responses/Problem"}
  /snapshots/{job}:
    get:
      operationId: getSnapshot
      summary: Read a snapshot's background job
      security: [{customerToken: []}]
      parameters:
        - {name: job, in: path, required: true, description: The job's id., schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/SnapshotJob"}
        "401": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
components:
  responses:
    SnapshotJob:
      description: The job.
      content:
        application/json:
          schema:
            type: object
            required: [id, status]
            properties:
              id: {type: string, description: It never changes.}
              status: {type: string, enum: [running, succeeded]}
              units: {type: integer, description: "The units that we hold, once the job has succeeded."}
