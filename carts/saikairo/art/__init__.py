"""The source of SAIKAIRO's pictures, most of them modelled from boxes."""
