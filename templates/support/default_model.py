"""The one place that names the default model. The planner reads these two lines too."""

DEFAULT_MODEL = "gpt-6-luna"
DEFAULT_EFFORT = "low"
