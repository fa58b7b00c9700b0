"""Ways in from other libraries. Each module imports its library, so nothing else imports it."""
