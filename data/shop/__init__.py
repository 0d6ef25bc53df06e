"""The example API: a shop, its OpenAPI document and an in-memory server."""
