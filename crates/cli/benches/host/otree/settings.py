"""The least settings that an oTree project needs."""

SESSION_CONFIGS = [{"name": "offers", "app_sequence": ["offers"], "num_demo_participants": 2}]
SESSION_CONFIG_DEFAULTS = {"real_world_currency_per_point": 1.0, "participation_fee": 0.0}
LANGUAGE_CODE = "en"
REAL_WORLD_CURRENCY_CODE = "USD"
SECRET_KEY = "only-for-a-benchmark-on-loopback"
