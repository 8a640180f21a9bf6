"""Page templates. Every value is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

TEMPLATES = Environment(loader=PackageLoader("chartsift.reports"), autoescape=True, undefined=StrictUndefined)
