"""Golden cases, and how well selection and the model do on them."""

from router.evaluation._case import Case
from router.evaluation._case_files import read_cases

__all__ = ["Case", "read_cases"]
