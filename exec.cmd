@rem `npm start` runs its server with exec, so that signals reach it. This stands in for exec on Windows.
@%*
