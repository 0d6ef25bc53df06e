"""Failures, each with the HTTP status and envelope code that the document promises."""


class ShopError(Exception):
    status: int
    code: int


class BadRequestError(ShopError):
    status, code = 400, 400


class UnauthorizedError(ShopError):
    status, code = 401, 401


class NotFoundError(ShopError):
    status, code = 404, 404


class BusinessError(ShopError):
    # HTTP 200 on purpose: many Chinese backends report a broken rule only in the envelope.
    status, code = 200, 1001
