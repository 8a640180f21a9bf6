from chartsift.cli.main import main

main()
