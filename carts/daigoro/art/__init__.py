"""The source of every picture in Daigoro's Adventure."""
