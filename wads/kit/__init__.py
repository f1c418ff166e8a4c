"""The sprites and sounds of stealth.pk3's tools."""
