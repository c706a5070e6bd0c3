from memcontract.cli import main

main()
