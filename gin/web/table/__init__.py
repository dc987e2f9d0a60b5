"""The card table: draws a session, and turns taps, drags and keys into its moves."""
