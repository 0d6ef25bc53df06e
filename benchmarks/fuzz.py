"""Fuzzes parsing and conversion: `python benchmarks/fuzz.py --minutes 10 [DOCUMENT...]`.

Each case mutates a small document, as data and sometimes as text. It must end in a ToolRouterError, or in tools that
DeepSeek's validator accepts. A case is a pure function of its seed, so `--seed N --cases 1` replays one.
"""

import argparse
import copy
import itertools
import json
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

import jsonschema_rs
import yaml
from deepseek_recipe import ChatCompletionRequest, ConversionOptions, ModelVersion

import generator

SAMPLES = sorted((Path(__file__).parents[1] / "tests" / "generation" / "samples").iterdir())
MAX_SECONDS = 5
_OPTIONS = ConversionOptions().with_model_alias("deepseek-flash", ModelVersion.DeepseekV41Flash)
_KEYS = """
    $ref allOf anyOf oneOf not if then items prefixItems properties patternProperties additionalProperties required
    dependentRequired dependentSchemas propertyNames contains type format enum const default example examples nullable
    readOnly pattern minimum exclusiveMinimum maxLength multipleOf title description discriminator $defs $id $schema
    name in schema content style explode encoding collectionFormat consumes parameters requestBody responses links
    security servers tags operationId summary get GET post additionalOperations host basePath token <<
""".split()  # noqa: SIM905
_TEXTS = """
    object array string integer null file binary path query header cookie body formData querystring deepObject
    application/json multipart/form-data */* # #/ #/paths a.yaml http://[ /{a}/{a} /a/:b /{ { [\\0] ( 删除 token yes
    1e999 1 -0 0.5 [1] \x00 \x1b[2J \ud800 😀 <b> ../x Authorization
""".split()  # noqa: SIM905
_ODD = [None, True, False, 0, -1, 1.5, 2**70, 1e308, float("nan"), "", " ", "x" * 3000, [], {}, [[]], [None], [{}]]


def mutated(sample, chance):
    """The bytes of a document that differs from the sample in a few places."""
    document = copy.deepcopy(sample)
    for _ in range(chance.choice((1, 1, 2, 3, 5, 10))):
        _mutate(document, chance)
    if chance.random() < 0.25:
        data = yaml.dump(document, sort_keys=False).encode()
    else:
        data = json.dumps(document, ensure_ascii=chance.random() < 0.5).encode(errors="replace")
    if chance.random() < 0.15:
        at = chance.randrange(len(data))
        splice = chance.choice(
            (b"", b"\xff", b"\n", b"\t", b'"', b"&a ", b"*a ", b"? ", b"!!x ", b"\n---\n", b"[" * 300)
        )
        data = data[:at] + splice + chance.choice((data[at:], data[at + chance.randrange(30) :], b""))
    return data


def _places(node, pointer="#"):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        inner = f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"
        yield node, key, inner
        if isinstance(node[key], dict | list):
            yield from _places(node[key], inner)


def _mutate(document, chance):
    places = list(_places(document))
    if not places:
        return
    (holder, key, _), (other, other_key, pointer) = chance.choices(places, k=2)
    value = chance.choice(
        [chance.choice(_ODD), chance.choice(_TEXTS), other[other_key], {"$ref": pointer}, [{"$ref": pointer}] * 2]
    )
    value = copy.deepcopy(value)
    match chance.randrange(7):
        case 0:
            del holder[key]
        case 1:
            holder[key] = chance.choice(([holder[key]], {chance.choice(_KEYS): holder[key]}))
        case 2 if isinstance(holder, dict):
            holder[chance.choice(_KEYS + _TEXTS)] = holder.pop(key)
        case 3 | 4 if isinstance(holder, dict):
            holder[chance.choice(_KEYS)] = value
        case _:
            holder[key] = value


def run_case(path):
    """Whether the file converted. Raises at a fault."""
    try:
        generator.check(path)
        catalogue = generator.generate(path)
    except generator.ToolRouterError:
        return False
    # A plain function keeps its name, with a warning.
    tools = [tool.definition() for tool in catalogue if tool.route or generator.VALID_NAME.fullmatch(tool.name)]
    request = {"model": "deepseek-flash", "messages": [{"role": "user", "content": "?"}], "tools": tools or None}
    ChatCompletionRequest(request).convert(_OPTIONS)
    for tool in catalogue:
        jsonschema_rs.meta.validate(catalogue.full_schema(tool))
        assert not tool.route or (len(tool.description) <= 500 and generator.VALID_NAME.fullmatch(tool.name))
    again = generator.Catalogue.from_snapshot(json.loads(catalogue.to_snapshot()), "the snapshot")
    assert generator.diff(catalogue, again) == []
    return True


def run_seed(seed, samples, folder):
    chance = random.Random(seed)
    sample = chance.choice(samples)
    path = Path(folder) / "case"
    path.write_bytes(mutated(sample, chance))
    converted = run_case(path)
    if converted:
        generator.diff(generator.generate(sample), generator.generate(path))
    return converted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", nargs="*", default=SAMPLES)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cases", type=int)
    options = parser.parse_args()
    samples = [generator.read_data(path) for path in options.documents]
    deadline, faults, cases, converted = time.monotonic() + options.minutes * 60, set(), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in itertools.islice(itertools.count(options.seed), options.cases):
            if (start := time.monotonic()) > deadline:
                break
            cases += 1
            try:
                converted += run_seed(seed, samples, folder)
                assert time.monotonic() - start < MAX_SECONDS, "too slow"
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (fault := (type(error), frame.filename, frame.lineno)) not in faults:
                    faults.add(fault)
                    print(f"seed {seed}: {Path(frame.filename).name}:{frame.lineno} {error!a:.200}", flush=True)
    print(f"{cases:,} cases, {converted:,} converted, {len(faults)} distinct faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
