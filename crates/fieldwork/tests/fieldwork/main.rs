mod studies;
