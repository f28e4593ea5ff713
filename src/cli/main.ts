#!/usr/bin/env node
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };

new Command(packageJson.name).description(packageJson.description).version(packageJson.version).parse();
