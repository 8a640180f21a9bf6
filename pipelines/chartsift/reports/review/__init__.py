"""Chart review: draw a sample, collect verdicts, estimate accuracy, and apply the verdicts as corrections."""
