"""Documents small enough to check by eye."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
SHOP = ROOT / "data" / "shop" / "openapi.yaml"
SHOP_EXAMPLES = SHOP.with_name("examples.jsonl")
SHOP_CASES = SHOP.with_name("cases.jsonl")


def document(paths, **extra):
    return {"openapi": "3.1.0", "info": {"title": "Test", "version": "1"}, "paths": paths, **extra}
