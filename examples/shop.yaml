openapi: 3.1.0
info:
  title: Shop
  version: "2.0"
  description: A small made-up API for trying OpenAPI Lookup.
servers:
  - url: https://api.shop.test/v2
security:
  - key: []
paths:
  /orders:
    get:
      operationId: listOrders
      summary: List orders
      tags: [orders]
      parameters:
        - { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: The newest first
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Order" } }
    post:
      operationId: createOrder
      summary: Place an order
      tags: [orders]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Order" }
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Order" }
        "422": { $ref: "#/components/responses/Problem" }
  /orders/{id}:
    parameters:
      - $ref: "#/components/parameters/id"
    get:
      operationId: getOrder
      summary: Get an order
      tags: [orders]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Order" }
        "404": { $ref: "#/components/responses/Problem" }
    delete:
      operationId: cancelOrder
      summary: Cancel an order
      tags: [orders]
      responses:
        "204": { description: Cancelled }
        "404": { $ref: "#/components/responses/Problem" }
  /orders/{id}/refunds:
    parameters:
      - $ref: "#/components/parameters/id"
    post:
      operationId: refundOrder
      summary: Refund an order
      description: Returns money to the buyer. Only paid orders can be refunded.
      tags: [refunds]
      parameters:
        - { name: notify, in: query, description: Email the buyer., schema: { type: boolean, default: true } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                amount: { type: integer, minimum: 1, description: In cents. Required unless `lines` is given. }
                reason: { type: string, enum: [damaged, late, other] }
                lines: { type: array, items: { $ref: "#/components/schemas/Line" } }
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Refund" }
        "404": { $ref: "#/components/responses/Problem" }
        "409": { $ref: "#/components/responses/Problem" }
  /products:
    get:
      operationId: searchProducts
      summary: Search the catalogue
      tags: [products]
      security: []
      parameters:
        - { name: q, in: query, required: true, description: Words in a product's name., schema: { type: string } }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Product" } }
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Key }
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
  responses:
    Problem:
      description: ""
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Problem" }
  schemas:
    Status: { type: string, enum: [open, paid, shipped, cancelled] }
    Line:
      type: object
      required: [sku]
      properties:
        sku: { type: string }
        quantity: { type: integer, minimum: 1, default: 1 }
    Order:
      type: object
      required: [id, status, email, lines]
      properties:
        id: { type: string, readOnly: true }
        status: { $ref: "#/components/schemas/Status", readOnly: true }
        email: { type: string, format: email, description: Where the receipt goes. }
        lines: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Line" } }
    Refund:
      type: object
      required: [id, amount]
      properties:
        id: { type: string }
        amount: { type: integer }
        settledAt: { type: [string, "null"], format: date-time }
    Product:
      type: object
      required: [sku, name, price]
      properties:
        sku: { type: string }
        name: { type: string }
        price: { type: integer, description: In cents. }
    Problem:
      type: object
      required: [title]
      properties:
        title: { type: string }
