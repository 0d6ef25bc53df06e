"""What a handler receives, and the handlers that work on any table."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from data.shop._errors import BusinessError
from data.shop._store import Row, Store, Table


@dataclass(frozen=True)
class Call:
    """A valid request. The document never uses one name twice in an operation, so all arguments share a dict."""

    store: Store
    args: Row

    def row(self, table: str) -> Row:
        return self.store[table].one(id=self.args[f"{table}Id"])


Handler = Callable[[Call], Any]


def require(condition: object, message: str) -> None:
    if not condition:
        raise BusinessError(message)


def page(rows: list[Row], args: Row) -> Row:
    number, size = args.get("page", 1), args.get("pageSize", 20)
    return {"list": rows[(number - 1) * size : number * size], "total": len(rows), "page": number, "pageSize": size}


def matching(table: Table, args: Row, text: Callable[[Row], str]) -> list[Row]:
    filters = {name: value for name, value in args.items() if name not in ("keyword", "page", "pageSize")}
    keyword = args.get("keyword", "").casefold()
    return [row for row in table.where(**filters) if keyword in text(row).casefold()]


def text_of(*fields: str) -> Callable[[Row], str]:
    return lambda row: " ".join(row.get(field, "") for field in fields)


def listing(table: str, *searched: str) -> Handler:
    return lambda call: page(matching(call.store[table], call.args, text_of(*searched)), call.args)


def reading(table: str) -> Handler:
    return lambda call: call.row(table)


def creating(table: str, unique: str | None = None, **defaults: Any) -> Handler:
    def create(call: Call) -> Row:
        _check_unique(call.store[table], unique, call.args)
        return call.store[table].add(deepcopy(defaults) | call.args)

    return create


def updating(table: str, unique: str | None = None, **fixed: Any) -> Handler:
    def update(call: Call) -> Row:
        row = call.row(table)
        changes = {name: value for name, value in call.args.items() if name != f"{table}Id" and row.get(name) != value}
        _check_unique(call.store[table], unique, changes)
        row.update(changes, **fixed)
        return row

    return update


def deleting(table: str, *dependents: str) -> Handler:
    def delete(call: Call) -> None:
        call.store[table].remove(id=call.row(table)["id"])
        for dependent in dependents:
            call.store[dependent].remove(**call.args)

    return delete


def _check_unique(table: Table, field: str | None, values: Row) -> None:
    if field and field in values:
        require(not table.where(**{field: values[field]}), f"{table.label}已存在：{values[field]}")
