"""Records a new edition. No replay depends on anything here."""
