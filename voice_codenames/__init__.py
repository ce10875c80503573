"""An unofficial Codenames for the TV, played by voice."""

import os

# Each library reads its switch once, as it loads. Every process of the game runs this file first.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
