"""The palette: a river on a clear morning. Ramps run from dark to light."""

Ramp = tuple[str, str, str]

INK = "#241a38"
WHITE = "#ffffff"
AMBER: Ramp = ("#c4561e", "#f8962c", "#ffd070")
VIOLET: Ramp = ("#6c34a0", "#b05cd8", "#e4a4f4")
WATER: Ramp = ("#184c80", "#20649c", "#3484b8")
SKY: Ramp = ("#58acdc", "#8cd4ec", "#ccf0f4")
PINE: Ramp = ("#184c48", "#247054", "#3c9858")
GRASS: Ramp = ("#3c9858", "#68bc54", "#a8dc68")
FUR: Ramp = ("#5c3428", "#945430", "#c08048")
SAND: Ramp = ("#c08048", "#ecc48c", "#fff0cc")
GOLD: Ramp = ("#e09c20", "#ffd838", "#fff8a0")
SNOW: Ramp = ("#a8a4c8", "#e8e4f4", WHITE)
ROSE: Ramp = ("#a82848", "#ec4858", "#ff9c9c")
SLATE: Ramp = ("#342c54", "#4c4878", "#7c7ca8")

TEAMS = (AMBER, VIOLET)
