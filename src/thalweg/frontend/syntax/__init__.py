"""What a function's source says, before anything is evaluated."""
