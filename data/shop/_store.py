"""The shop's in-memory tables."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from data.shop._errors import NotFoundError

Row = dict[str, Any]

# A table is named so that `<table>Id` is the field or path variable that refers to it.
LABELS = {
    "user": "用户",
    "address": "收货地址",
    "category": "分类",
    "product": "商品",
    "cartItem": "购物车商品",
    "order": "订单",
    "refund": "退款单",
    "shipment": "物流信息",
    "coupon": "优惠券",
    "userCoupon": "用户优惠券",
    "review": "评价",
}


class Table:
    def __init__(self, label: str, rows: Iterable[Row]) -> None:
        self.label = label
        self._rows = {row["id"]: row for row in rows}
        self._last_id = max(self._rows, default=0)

    def where(self, **fields: Any) -> list[Row]:
        return [row for row in self._rows.values() if all(row.get(name) == value for name, value in fields.items())]

    def one(self, **fields: Any) -> Row:
        if rows := self.where(**fields):
            return rows[0]
        raise NotFoundError(f"{self.label}不存在")

    def add(self, fields: Row) -> Row:
        self._last_id += 1
        self._rows[self._last_id] = {"id": self._last_id, **fields}
        return self._rows[self._last_id]

    def remove(self, **fields: Any) -> None:
        for row in self.where(**fields):
            del self._rows[row["id"]]


Store = dict[str, Table]


def read_yaml(name: str) -> Row:
    content: Row = yaml.load(Path(__file__).with_name(name).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return content


def seeded_store() -> Store:
    seed = read_yaml("seed.yaml")
    return {name: Table(label, seed[name]) for name, label in LABELS.items()}
