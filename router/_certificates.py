"""The authorities that HTTPS connections trust."""

import os
import ssl

import httpx2

from generator import ConfigError


def trusted_certificates() -> ssl.SSLContext:
    """The system's, or those that `SSL_CERT_FILE` or `SSL_CERT_DIR` names."""
    try:
        return httpx2.create_ssl_context()
    except OSError as error:
        raise ConfigError(
            f"No certificates can be read from SSL_CERT_FILE ({os.environ.get('SSL_CERT_FILE')}): {error.strerror}. "
            "Set it to a PEM file, or unset it."
        ) from None
