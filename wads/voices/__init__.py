"""The soldiers' voices and the footsteps of stealth.pk3, made by espeak-ng and sox."""
