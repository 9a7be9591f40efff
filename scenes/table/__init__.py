"""What the tables of all games share, and what a game must supply: `front_end.FrontEnd`."""
