"""Losses from different fields, whose gradients are raced against JAX's."""
