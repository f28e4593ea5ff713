import { expose } from 'comlink';
import { ImageReader } from './image-reader.ts';

expose(new ImageReader());
