openapi: 3.1.0
info: {title: Library, version: "1"}
servers:
  - url: https://{region}.example.test/v1
    variables: {region: {default: eu}}
security: [{key: []}, {oauth: [read]}]
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books
      tags: [books]
      parameters:
        - $ref: "#/components/parameters/limit"
        - {name: filter, in: query, style: deepObject, schema: {type: object, properties: {eq: {type: string}}}}
        - {name: country, in: query, schema: {type: string, enum: [NO, SE], default: NO}}
      responses:
        200:
          description: The books
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Book"}}}}
          links: {one: {operationId: updateBook, parameters: {id: $response.body#/0/id}}}
    post:
      operationId: createBook
      summary: Create a book
      description: Adds a **book** to the [catalogue](https://example.test).
      tags: [books]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}
      responses: {201: {description: Created}}
  /books/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer, minimum: 1}}]
    put:
      operationId: updateBook
      summary: Update a book
      tags: [books]
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Book"
                - properties: {title: {maxLength: 80}}
                  oneOf: [{required: [author]}, {required: [sequel]}]
      responses: {204: {description: Updated}}
  /covers:
    post:
      summary: Upload a cover
      tags: [covers]
      requestBody:
        content:
          multipart/form-data:
            schema: {required: [file], properties: {file: {type: string, format: binary}, note: {type: [string, "null"]}}}
            encoding: {file: {contentType: image/png}}
      responses: {201: {description: Stored}}
components:
  parameters:
    limit: {name: limit, in: query, schema: {type: integer, maximum: 100, default: 20}}
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
    oauth: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token, scopes: {read: Read}}}}
  schemas:
    Book:
      type: object
      required: [id, title]
      properties:
        id: {type: integer, readOnly: true}
        title: {type: string, pattern: "^\\S", example: Emma}
        state: {oneOf: [{const: 1, title: New}, {const: 2, title: Lent}]}
        author: {anyOf: [{$ref: "#/components/schemas/Author"}, {type: "null"}]}
        sequel: {$ref: "#/components/schemas/Book"}
    Author:
      properties:
        books: {type: array, items: {$ref: "#/components/schemas/Book"}}
        links: {type: object, additionalProperties: {type: string}}
