"""Numbers as they are printed."""


def signed(number: int, plus: str = "") -> str:
    """With a true minus sign, since a hyphen is easily missed."""
    return f"−{-number}" if number < 0 else f"{plus}{number}"
