"""What Python hands to the page, or prints as JSON."""

from typing import Any

Data = dict[str, Any]
