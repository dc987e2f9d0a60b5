"""Two people, no dealer and no server: the protocol, over any message channel."""
