"""The screens. They ask a front end for all that differs between games."""
