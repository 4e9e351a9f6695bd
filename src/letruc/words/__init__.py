"""What players read, in plain ASCII, shared by the terminal and the browser."""
