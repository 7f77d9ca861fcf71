-- New York's clocks went forward on 10 March, so the two bounds have different offsets.
SELECT (occurred_at AT TIME ZONE 'America/New_York')::DATE, COUNT(*)
FROM events
WHERE occurred_at >= TIMESTAMPTZ '2024-03-08 00:00:00-05' AND occurred_at < TIMESTAMPTZ '2024-03-13 00:00:00-04'
GROUP BY 1
ORDER BY 1
