from gin.cli import main

raise SystemExit(main())
